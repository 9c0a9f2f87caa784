import fc from "fast-check";

// Every run tries the same cases, so a failure repeats. SEED=7 tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1930) });
