import type { Job } from "../job.ts";
import { DRAWING_JOBS } from "./drawing.ts";

export const JOBS: readonly Job[] = [...DRAWING_JOBS];
