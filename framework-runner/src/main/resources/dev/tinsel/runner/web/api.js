// The server's routes. A failure is thrown as an object with a message, and for bad input a place.

async function call(method, path, body) {
  let response;
  try {
    response = await fetch(`/api/${path}`, { method, body });
  } catch {
    throw { message: 'The server does not answer. Is tinsel play still running?' };
  }
  const reply = await response.json();
  if (!response.ok) throw reply.error;
  return reply;
}

export const get = path => call('GET', path);
export const post = (path, body) => call('POST', path, body);
