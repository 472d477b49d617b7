/** @param {ServerInfo} server */
export const showSolver = (server) => server;
