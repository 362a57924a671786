package dev.tinsel.runner.support.workspace;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import javax.inject.Qualifier;

/** Marks the Dagger set of the keys in the {@link Settings}. Each module adds those that its code reads. */
@Qualifier
@Retention(RetentionPolicy.RUNTIME)
public @interface SettingNames {}
