// Addresses that an author types, and whether readers could reach them.

/** This device, or its own network. */
const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|lan|internal)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

export const isPublic = (address: string): boolean =>
  /^https?:/.test(address) && !LOCAL_HOST.test(new URL(address).hostname);

/** The public folder that a typed address names, itself or by one of its files. Nothing if it names none. */
export function folderNamed(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const { href, origin, pathname } = new URL(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
    if (/\s/.test(text) || !isPublic(href)) return undefined;
    return origin + pathname.replace(/[^/]*\.(html?|png|js)$/i, "").replace(/\/*$/, "/");
  } catch {
    return undefined;
  }
}
