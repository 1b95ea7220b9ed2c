/** Evaluates one source in this fresh process, and prints the resident bytes before it and at the peak. */
import { resultOf } from "./engine.mjs";

resultOf({ source: "2d6" });
const before = process.memoryUsage.rss();
resultOf({ source: process.argv[2] });
console.log(JSON.stringify({ before, peak: process.resourceUsage().maxRSS * 1024 }));
