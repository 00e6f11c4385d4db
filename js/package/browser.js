export { assign, init, run } from "./api.js";
