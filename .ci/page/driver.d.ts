// The judge writes 0 or 1 in its place.
declare const IN_CLASS: number;
