package dev.tinsel.runner.site;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The tokens that the site has refused during one command. None of them is sent again, however long that runs. */
public final class DeadTokens {
    private final Set<String> cookies = ConcurrentHashMap.newKeySet();

    void add(Account account) {
        cookies.add(account.cookie());
    }

    boolean contains(Account account) {
        return cookies.contains(account.cookie());
    }
}
