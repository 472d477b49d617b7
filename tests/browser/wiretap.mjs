// A proxy on loopback that records every byte, as someone who listens to the Wi-Fi would.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The ways in which a secret could be written down without being sealed. */
function spellings(secret) {
  const bytes = Buffer.from(secret);
  // Base64 depends on where the secret begins, and its first and last characters on what stands beside it.
  const base64 = [0, 1, 2].map((skip) => bytes.subarray(skip, skip + 3 * Math.floor((bytes.length - skip) / 3)));
  const texts = [encodeURIComponent(secret), bytes.toString("hex"), ...base64.map((part) => part.toString("base64"))];
  // Anything shorter would turn up in random bytes now and then.
  return [bytes, Buffer.from(secret, "hex"), ...texts.map((text) => Buffer.from(text))].filter(
    (spelling) => spelling === bytes || spelling.length >= 8,
  );
}

export class Wiretap {
  /** It stands before `server` until `test` ends. */
  static async before(server, test) {
    const tap = Object.assign(new Wiretap(), { links: [] });
    const proxy = createServer((browser) => {
      const link = { browser, sent: [], received: [] };
      const upstream = connect(server.port, "127.0.0.1");
      for (const [from, to, record] of [
        [browser, upstream, link.sent],
        [upstream, browser, link.received],
      ]) {
        from.on("data", (bytes) => record.push(bytes)).on("error", () => to.destroy());
        from.pipe(to);
      }
      tap.links.push(link);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    test.after(() => {
      proxy.close();
      for (const { browser } of tap.links) browser.destroy();
    });
    tap.url = `http://127.0.0.1:${proxy.address().port}`;
    return tap;
  }

  /** Those of `secrets` that have crossed in either direction. */
  overheard(secrets) {
    const all = Buffer.concat(this.links.flatMap(({ sent, received }) => [...sent, ...received]));
    return secrets.filter((secret) => spellings(secret).some((spelling) => all.includes(spelling)));
  }

  /** Each whole request that the browser has sent. */
  requests() {
    return this.links.flatMap(({ sent }) => {
      const requests = [];
      for (let rest = Buffer.concat(sent); rest.includes("\r\n\r\n"); ) {
        const start = rest.indexOf("\r\n\r\n") + 4;
        const head = rest.subarray(0, start).toString();
        const end = start + Number(/^content-length: (\d+)/im.exec(head)?.[1] ?? 0);
        if (end > rest.length) break;
        requests.push({ path: head.split(" ")[1], body: rest.subarray(start, end) });
        rest = rest.subarray(end);
      }
      return requests;
    });
  }
}
