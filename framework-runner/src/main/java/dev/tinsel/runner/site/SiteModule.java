package dev.tinsel.runner.site;

import dagger.Binds;
import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.core.run.Veto;
import dev.tinsel.runner.support.workspace.SettingNames;
import java.util.Set;

/** Has the gate heed what the site has said. */
@dagger.Module
public abstract class SiteModule {
    @Binds
    @IntoSet
    abstract Veto verdicts(EarlierVerdicts verdicts);

    @Provides
    @ElementsIntoSet
    @SettingNames
    static Set<String> settingNames() {
        return Set.of("contact");
    }
}
