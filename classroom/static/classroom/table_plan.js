// Table numbers are asked for only when the tables are made by hand.
import { all, byId } from "../js/helpers.js";

const { method } = byId("table-plan").elements;
const show = () => all("[data-by-hand]").forEach((part) => (part.hidden = method.value !== "hand"));
method.addEventListener("change", show);
show();
