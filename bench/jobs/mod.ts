import type { Job } from "../job.ts";
import { DRAWING_JOBS } from "./drawing.ts";
import { ERROR_JOBS } from "./errors.ts";
import { RAY_JOBS } from "./rays.ts";
import { READING_JOBS } from "./reading.ts";

export const JOBS: readonly Job[] = [...READING_JOBS, ...ERROR_JOBS, ...DRAWING_JOBS, ...RAY_JOBS];
