// Seals each request and opens its answer, so that someone who listens to the network learns neither.
// docs/web.md has the format. A page on a home network has no `crypto.subtle`, hence TweetNaCl.

/* global nacl */
import "./nacl.js";
import { ROOT_PATH } from "./root.js";

// With the origin, since `fetch` refuses a relative address on a page whose own has a user and a password.
const ROUTES = `${location.origin}${ROOT_PATH}/api/sealed/1/`;
const HANDSHAKE_MILLISECONDS = 12_000;
// One block holds any request that the page makes with a fleet, a password or a line of chat.
const PADDING_BLOCK = 2048;
const PADDING_MARK = 0x80;
const NUMBER_BYTES = 4;

/**
 * @typedef {{method: string, path: string, query: Record<string, string>, headers: Record<string, string>}} Head
 * @typedef {{status: number, body: string, events?: AsyncIterable<string>}} Answer
 * @typedef {{serverKey: Uint8Array, sharedKey: Uint8Array, requests: number}} Session
 */

/** @param {...Uint8Array} parts */
function joined(...parts) {
  const all = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    all.set(part, filled);
    filled += part.length;
  }
  return all;
}

/** @param {number} request @param {number} part 0 for the request, and from 1 up for the frames of its answer */
function nonceOf(request, part) {
  const nonce = new DataView(new ArrayBuffer(nacl.box.nonceLength));
  nonce.setUint32(0, request);
  nonce.setUint32(NUMBER_BYTES, part);
  return new Uint8Array(nonce.buffer);
}

/** @param {string} text */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const padding = new Uint8Array(PADDING_BLOCK - (bytes.length % PADDING_BLOCK));
  padding[0] = PADDING_MARK;
  return joined(bytes, padding);
}

/** @param {string} route @param {Uint8Array<ArrayBuffer>} body @param {AbortSignal} signal */
const post = (route, body, signal) => fetch(ROUTES + route, { method: "POST", body, signal, cache: "no-store" });

/** The server's refusal of the envelope itself, which is not sealed. @param {Response} response @returns {Promise<Answer>} */
const plainAnswer = async (response) => ({ status: response.status, body: await response.text() });

/** @returns {Promise<Session | Answer>} */
async function openSession() {
  const { publicKey, secretKey } = nacl.box.keyPair();
  const response = await post("sessions", publicKey, AbortSignal.timeout(HANDSHAKE_MILLISECONDS));
  if (!response.ok) return plainAnswer(response);
  const serverKey = new Uint8Array(await response.arrayBuffer());
  return { serverKey, sharedKey: nacl.box.before(serverKey, secretKey), requests: 0 };
}

/** The boxes in a body, each of which comes after its length. @param {Response} response */
async function* framesOf(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let unread = new Uint8Array();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    unread = joined(unread, read.value);
    while (unread.length >= NUMBER_BYTES) {
      const end = NUMBER_BYTES + new DataView(unread.buffer, unread.byteOffset).getUint32(0);
      if (unread.length < end) break;
      yield unread.subarray(NUMBER_BYTES, end);
      unread = unread.subarray(end);
    }
  }
}

/** @param {Response} response @param {Session} session @param {number} request */
async function* textsOf(response, session, request) {
  let part = 0;
  for await (const frame of framesOf(response)) {
    const contents = nacl.box.open.after(frame, nonceOf(request, ++part), session.sharedKey);
    if (!contents) throw new Error("an answer was changed on its way");
    yield new TextDecoder().decode(contents.subarray(0, contents.lastIndexOf(PADDING_MARK)));
  }
}

/** @param {Session} session @param {string} text @param {AbortSignal} signal @returns {Promise<Answer>} */
async function send(session, text, signal) {
  const request = ++session.requests;
  const nonce = nonceOf(request, 0);
  const box = nacl.box.after(padded(text), nonce, session.sharedKey);
  const response = await post("requests", joined(session.serverKey, nonce.subarray(0, NUMBER_BYTES), box), signal);
  if (!response.ok) return plainAnswer(response);
  const events = textsOf(response, session, request);
  const { value: first } = await events.next();
  if (!first) throw new Error("an answer was cut short");
  const lineEnd = first.indexOf("\n");
  return { status: JSON.parse(first.slice(0, lineEnd)).status, body: first.slice(lineEnd + 1), events };
}

/** All of this tab's requests share it. @type {Promise<Session | Answer> | undefined} */
let opening;

/**
 * Sends one request. Like `fetch`, it throws if no answer comes. An answer has `events` if it was sealed.
 * @param {Head} head @param {string} body @param {AbortSignal} signal @returns {Promise<Answer>}
 */
export async function sealedRequest(head, body, signal) {
  for (let tries = 0; tries < 2; tries++) {
    const used = (opening ??= openSession());
    const discard = () => opening === used && (opening = undefined);
    const session = await used.catch((error) => {
      discard();
      throw error;
    });
    if ("status" in session) {
      discard();
      return session;
    }
    const answer = await send(session, `${JSON.stringify(head)}\n${body}`, signal);
    // A server that has restarted, or has made room for others, no longer knows the session.
    if (answer.events || answer.status !== 409) return answer;
    discard();
  }
  throw new Error("the server keeps no session");
}
