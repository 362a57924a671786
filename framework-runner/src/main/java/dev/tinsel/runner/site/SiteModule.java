package dev.tinsel.runner.site;

import dagger.Binds;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.core.run.Veto;

/** Has the gate heed what the site has said. */
@dagger.Module
public abstract class SiteModule {
    @Binds
    @IntoSet
    abstract Veto verdicts(EarlierVerdicts verdicts);
}
