import { verdictOf } from "../../conformance/report/verdict.ts";
import { type Command, EXIT } from "../command.ts";
import { CONFORM_FLAGS, type ConformOptions } from "../conform/options.ts";
import { planCases } from "../conform/plan.ts";
import { printList, printSummary } from "../conform/print.ts";
import { checkReportPaths, loadExpectations, writeReports } from "../conform/report_files.ts";
import { runPlan } from "../conform/run_plan.ts";
import { loadProfile } from "../io/input.ts";
import { notice } from "../io/terminal.ts";

const STATUS_OF_OUTCOME = { passed: EXIT.ok, failed: EXIT.finding, broken: EXIT.broken } as const;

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
    "overlay conform --fuzz 200 --seed 1",
  ],

  async run(operands, options) {
    const profile = await loadProfile(options.profile);
    const plan = planCases(operands, options, profile ?? { type: "header" });
    const { cases, unmatched } = plan;
    if (options.list) {
      printList(cases, options);
      return cases.length === 0 || unmatched.length > 0 ? EXIT.finding : EXIT.ok;
    }
    checkReportPaths(options, plan);
    const expectations = await loadExpectations(options.expectations, plan);
    const report = await runPlan({ cases, unmatched, expectations, options, profile });
    printSummary(report, options);
    await writeReports(report, options, plan.builtIn);
    const { outcome, errors } = verdictOf(report);
    for (const error of errors) notice(`overlay: ${error}`);
    return STATUS_OF_OUTCOME[outcome];
  },
};
