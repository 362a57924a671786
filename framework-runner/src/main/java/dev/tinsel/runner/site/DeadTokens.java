package dev.tinsel.runner.site;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;
import javax.inject.Singleton;

/** The tokens that the site has refused during one command. None of them is sent again, however long that runs. */
@Singleton
final class DeadTokens {
    private final Set<String> cookies = ConcurrentHashMap.newKeySet();

    @Inject
    DeadTokens() {}

    void add(Account account) {
        cookies.add(account.cookie());
    }

    boolean contains(Account account) {
        return cookies.contains(account.cookie());
    }
}
