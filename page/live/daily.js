/** @param {ServerInfo} server */
export const showDaily = (server) => server;

export const dailyStatus = () => "";
