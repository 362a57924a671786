package dev.tinsel.runner.support.bytecode;

import java.util.List;
import java.util.function.BooleanSupplier;

/** A change that a class loader makes to classes as it loads them. */
public interface Rewriter {
    /**
     * Tells at a glance whether a class may need the change, since parsing it is slow.
     *
     * @param bytes the class file, with a character for each byte
     * @param isUsersOwn tells the user's classes from those of libraries
     */
    boolean mayChange(String bytes, BooleanSupplier isUsersOwn);

    /** Makes the change, and tells whether there was any to make. */
    boolean rewrite(ClassFile type);

    /** Returns Tinsel's classes that the changed code calls, which its loader must let it see. */
    List<Class<?>> calledClasses();
}
