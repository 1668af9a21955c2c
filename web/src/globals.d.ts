// What web/build.js puts into the bundles.

declare const PROBLEMS: import("./protocol.ts").Problem[];
/** The address and the size of each file that is downloaded, by its plain name. */
declare const ASSETS: Record<string, { url: string; bytes: number }>;
/** Where the executables are, if the site is published from a repository. */
declare const RELEASES: string | null;
declare const NODE_STAND_INS: string;
declare const PYODIDE_LOCK: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

/** The bindings that web/wasm writes. */
declare module "#judge" {
  export function initSync(source: { module: BufferSource }): unknown;
  export function answer(request: string, host: { carryOut(order: string): string }): string;
}
