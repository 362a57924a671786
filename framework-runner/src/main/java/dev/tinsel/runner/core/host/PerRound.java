package dev.tinsel.runner.core.host;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import javax.inject.Scope;

/** The Dagger scope of a round: one look at the workspace as it is now, with one host. Each save starts a new one. */
@Scope
@Retention(RetentionPolicy.RUNTIME)
public @interface PerRound {}
