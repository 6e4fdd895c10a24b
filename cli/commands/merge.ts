import { SUITES } from "../../conformance/suites/mod.ts";
import type { Command } from "../command.ts";
import { conclude } from "../conform/conclude.ts";
import { REPORT_FLAGS, type ReportOptions } from "../conform/options.ts";
import { printCase } from "../conform/print.ts";
import { prepareReports } from "../conform/report_files.ts";
import { mergeResults } from "../conform/results_file.ts";

export const command: Command<ReportOptions> = {
  summary: "join the shards of a conformance run into one verdict and one report",
  operands: { "<file...>": "what `conform --results` wrote for each shard" },
  flags: REPORT_FLAGS,
  examples: [
    "overlay merge out/results-*.jsonl --junit junit.xml --html report.html",
    "overlay merge out/results-*.jsonl --baseline last-week.jsonl --results today.jsonl",
  ],

  async run(paths, options) {
    const baseline = await prepareReports(options, paths);
    const results = await mergeResults(paths);
    const { entries, shards, shardCount, profile = { type: "header" } } = results;
    const missingShards = Array.from({ length: shardCount }, (_, at) => at + 1)
      .filter((shard) => !shards.includes(shard)).map((shard) => `${shard}/${shardCount}`);
    if (options.format === "json") entries.forEach(printCase);
    const builtIn = SUITES.flatMap((suite) => [...suite.cases(profile)]);
    return await conclude(results, { builtIn, baseline, missingShards }, options);
  },
};
