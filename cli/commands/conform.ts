import { type Command, EXIT } from "../command.ts";
import { CONFORM_FLAGS, type ConformOptions } from "../conform/options.ts";
import { planCases } from "../conform/plan.ts";
import { printList } from "../conform/print.ts";
import { loadExpectations, prepareReports } from "../conform/report_files.ts";
import { runPlan } from "../conform/run_plan.ts";
import { loadProfile } from "../io/input.ts";
import { conclude } from "../conform/conclude.ts";

export const command: Command<ConformOptions> = {
  summary: "run the conformance suites on a renderer",
  operands: {
    "[query...]": "a suite, suite/test, suite/test:param=value or a pattern with *; or a folder of your own captures",
  },
  flags: CONFORM_FLAGS,
  examples: [
    "overlay conform",
    "overlay conform clipping caps --target cpu",
    "overlay conform --list --engine-rules-only",
    "overlay conform --target 'exec:./my-engine --conformance' --html report.html",
    "overlay conform --shard 2/4 --results out/results-2.jsonl",
    "overlay conform --fuzz 200 --seed 1",
  ],

  async run(operands, options) {
    const profile = await loadProfile(options.profile);
    const plan = await planCases(operands, options, profile ?? { type: "header" });
    const { cases, unmatched } = plan;
    if (options.list) {
      await printList(cases, options, profile);
      return cases.length === 0 || unmatched.length > 0 ? EXIT.finding : EXIT.ok;
    }
    const captures = cases.flatMap((each) => "path" in each ? each.path : []);
    const baseline = await prepareReports(options, [options.profile, options.expectations, ...captures]);
    const expectations = await loadExpectations(options.expectations, plan);
    const results = await runPlan({ ...plan, expectations, options, profile });
    return await conclude(results, { builtIn: plan.builtIn, baseline }, options);
  },
};
