package dev.tinsel.runner.app;

import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.worker.Limits;
import org.slf4j.Logger;

/** Decides where plugin code runs. */
@FunctionalInterface
public interface Hosts {
    Host open(Options options, Limits limits, Logger log);
}
