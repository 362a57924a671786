package dev.tinsel.runner.support.base;

import java.time.Duration;

/** Lets time pass, so that tests need not. */
@FunctionalInterface
public interface Sleeper {
    void sleep(Duration time);
}
