package dev.tinsel.runner.e2e;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test whose workspace is logged in at a stand-in site. Its commands run in this JVM, unless it says otherwise. */
abstract class WithASite extends InWorkspace {
    StandInSite site;

    @Override
    Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void startSite() throws IOException {
        site = new StandInSite();
        shell.environment.putAll(site.environment());
    }

    @AfterEach
    void stopSite() {
        site.close();
    }
}
