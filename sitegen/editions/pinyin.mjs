// Reads a JSON list of names, and answers with their places in pinyin order.
import { readFileSync } from "node:fs";

const names = JSON.parse(readFileSync(0, "utf8"));
const { compare } = new Intl.Collator("zh-u-co-pinyin");
const order = [...names.keys()].sort((a, b) => compare(names[a], names[b]));
process.stdout.write(JSON.stringify(order));
