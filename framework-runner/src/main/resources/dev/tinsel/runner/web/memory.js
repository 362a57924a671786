// What this tab remembers across a reload, or a visit to another page.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the browser had room. If not, the older value is gone too, as it would be the wrong one. */
export function remember(name, value) {
  try {
    sessionStorage.removeItem(name);
    sessionStorage.setItem(name, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}
