import type * as z from "zod";

export const EDITING_RECORDS = [] as const;

export type EditingRecord = z.infer<typeof EDITING_RECORDS[number]>;
export type EditingAnswer = never;
