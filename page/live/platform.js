// All that differs between the page on a server and the site that has none. The site's build puts
// page/site/platform.js in this file's place.

export { sealedRequest as transport } from "./sealing.js";

/** The address of one of our pages. @param {string} path such as "/", "/m/ID" or "/solver#position" */
export const linkTo = (path) => path;

/** The path that `linkTo` made this page's address of, without what follows "#". */
export const currentPath = () => location.pathname;
