import { startPython } from "../engines/python.ts";
import { serve } from "./runner.ts";

serve(startPython);
