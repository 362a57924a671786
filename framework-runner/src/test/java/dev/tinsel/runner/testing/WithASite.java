package dev.tinsel.runner.testing;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test whose workspace is logged in at a stand-in site. Its commands run in this JVM, unless it says otherwise. */
public abstract class WithASite extends InWorkspace {
    public StandInSite site;

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    public void startSite() throws IOException {
        site = new StandInSite();
        shell.environment.putAll(site.environment());
    }

    @AfterEach
    public void stopSite() {
        site.close();
    }
}
