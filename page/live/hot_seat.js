/** @param {ServerInfo} server */
export const openHotSeat = (server) => server;
