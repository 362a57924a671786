package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.support.base.Ticker;

/** The first message that a worker gets. */
record WorkerSetup(HostOptions options, Ticker ticker) {}
