import { startJavaScript } from "../engines/javascript.ts";
import { serve } from "./runner.ts";

serve(startJavaScript);
