package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Limits;

/** The first message that a worker gets. */
record WorkerSetup(Limits limits, Ticker ticker) {}
