// Fetching the site's own large files, each once.

export type OnProgress = (done: number, total: number) => void;

/** The network has failed, or the site has been replaced by a newer one. */
export class DownloadError extends Error {}

const downloads = new Map<string, Promise<ArrayBuffer>>();
const received = new Map<string, number>();

async function fetchWhole(name: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(ASSETS[name].url);
    if (!response.ok || !response.body) {
      throw new Error(response.statusText);
    }
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received.set(name, (bytes += chunk.length));
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    downloads.delete(name);
    throw new DownloadError(name, { cause });
  }
}

export async function download(names: string[], onProgress: OnProgress = () => {}): Promise<Record<string, ArrayBuffer>> {
  const sum = (bytes: (name: string) => number) => names.reduce((total, name) => total + bytes(name), 0);
  const tell = () => onProgress(sum((name) => received.get(name) ?? 0), sum((name) => ASSETS[name].bytes));
  const ticker = setInterval(tell, 100);
  tell();
  try {
    const named = names.map(async (name) => {
      const file = downloads.get(name) ?? fetchWhole(name);
      downloads.set(name, file);
      return [name, await file];
    });
    return Object.fromEntries(await Promise.all(named));
  } finally {
    clearInterval(ticker);
  }
}
