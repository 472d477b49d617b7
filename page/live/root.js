// Where the game lies on its origin. Behind a proxy that is the path of `--public-url`.

// The server names its scripts under that path at every address, since it cannot tell whether a proxy took the path off.
const publicPath = new URL(".", import.meta.url).pathname;

/** The path before all of ours, with no slash at its end. It is empty at the server's own address. */
export const ROOT_PATH = `${location.pathname}/`.startsWith(publicPath) ? publicPath.slice(0, -1) : "";
