// Values that this tab keeps across a reload, or a visit to another page.

export function loadStored(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the browser had no room. The old value is removed either way, since it is out of date. */
export function store(name, value) {
  try {
    sessionStorage.removeItem(name);
    sessionStorage.setItem(name, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}
