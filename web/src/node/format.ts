// Values as `console.log` writes them. Node breaks long ones over lines; this does not.

export function format(...values: unknown[]): string {
  const [first] = values;
  if (typeof first === "string" && values.length > 1) {
    const rest = values.slice(1);
    const filled = first.replace(/%([sdifjoO%])/g, (whole, sign) =>
      sign === "%" ? "%" : rest.length ? convert(sign, rest.shift()) : whole,
    );
    values = [filled, ...rest];
  }
  return values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ");
}

function convert(sign: string, value: any): string {
  const asNumber = { d: Number, i: parseInt, f: parseFloat }[sign];
  if (sign === "j") {
    return JSON.stringify(value);
  }
  return format(asNumber && typeof value !== "bigint" ? asNumber(value) : value);
}

export function inspect(value: any, depth = 0): string {
  switch (typeof value) {
    case "string":
      return `'${JSON.stringify(value).slice(1, -1)}'`;
    case "bigint":
      return `${value}n`;
    case "function":
      return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
    case "object":
      return value === null ? "null" : inspectObject(value, depth);
    default:
      return Object.is(value, -0) ? "-0" : String(value);
  }
}

function inspectObject(value: any, depth: number): string {
  const kind = value.constructor?.name ?? "Object";
  const inner = (item: unknown) => inspect(item, depth + 1);
  const listed = (open: string, items: string[], close: string) => (items.length ? `${open} ${items.join(", ")} ${close}` : open + close);
  if (value instanceof Error || value instanceof RegExp) {
    return String(value);
  } else if (depth > 2) {
    return `[${kind}]`;
  } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(value as unknown[], inner);
    return listed(kind === "Array" ? "[" : `${kind}(${items.length}) [`, items, "]");
  } else if (value instanceof Set) {
    return listed(`Set(${value.size}) {`, Array.from(value, inner), "}");
  } else if (value instanceof Map) {
    return listed(`Map(${value.size}) {`, Array.from(value, (pair) => pair.map(inner).join(" => ")), "}");
  }
  const fields = Object.entries(value).map(([key, item]) => `${/^[A-Za-z_]\w*$/.test(key) ? key : inner(key)}: ${inner(item)}`);
  return listed(kind === "Object" ? "{" : `${kind} {`, fields, "}");
}
