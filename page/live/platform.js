// All that differs between the page on a server and the site that has none. The site's build puts
// page/site/platform.js in this file's place.

import { ROOT_PATH } from "./root.js";

export { sealedRequest as transport } from "./sealing.js";

/** The address of one of our pages. @param {string} path such as "/", "/m/ID" or "/solver#position" */
export const linkTo = (path) => ROOT_PATH + path;

/** The path that `linkTo` made this page's address of, without what follows "#". */
export const currentPath = () => location.pathname.slice(ROOT_PATH.length) || "/";

/** What the stored keys begin with, so that games under different paths of one origin keep apart. */
export const STORAGE_SCOPE = ROOT_PATH && `${ROOT_PATH}/`;
