package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a solution many times in one JVM, with a new class loader each time, so that its static
 * state starts anew. The protocol is in sandbox/src/warm.
 * Arguments: the class path and the main class.
 */
public final class WarmHarness {
    /** What a solution gets for FileDescriptor's fields of the same names. */
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    private static final String OWN_NAME = "gridjudge/WarmHarness";
    /** How long the other threads get to end after System.exit. */
    private static final int EXIT_MILLISECONDS = 50;
    /** Since Java 25, main need not be public or static, or take arguments. */
    private static final boolean TAKES_ANY_MAIN =
            Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static URLClassLoader library;
    private static FileOutputStream output;
    private static FileOutputStream errors;
    private static BufferedReader lines;
    private static volatile int status;
    private static volatile boolean hasExited;

    private WarmHarness() {
    }

    /** Stands for System.exit. Nothing that is written while the stack unwinds is kept. */
    public static void exit(int code) {
        if (!hasExited) {
            status = code;
            hasExited = true;
        }
        throw new Exit();
    }

    /** Stands for IO.readln, which would keep the first run's input. */
    public static synchronized String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    public static void main(String[] arguments) throws Exception {
        open(arguments[0]);
        Callable<Class<?>> reloaded = new Callable<Class<?>>() {
            @Override
            public Class<?> call() throws ClassNotFoundException {
                return new Loader().loadClass(arguments[1]);
            }
        };
        entryPoint(reloaded.call());
        serve(reloaded);
    }

    static void open(String classPath) throws IOException {
        library = new URLClassLoader(new URL[] {Paths.get(classPath).toUri().toURL()}, null);
    }

    /** Each call of mainClass must give it as it is at a start. */
    static void serve(Callable<Class<?>> mainClass) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        replies.println("gridjudge 0");
        while (requests.read() >= 0) {
            System.setProperties((Properties) properties.clone());
            if (!run(mainClass)) {
                Runtime.getRuntime().halt(status);
            }
            replies.println("gridjudge " + status);
        }
    }

    private static Method entryPoint(Class<?> holder) throws ReflectiveOperationException {
        Method main = TAKES_ANY_MAIN ? anyMain(holder) : holder.getMethod("main", String[].class);
        main.setAccessible(true);
        return main;
    }

    private static Method anyMain(Class<?> holder) throws NoSuchMethodException {
        try {
            return holder.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return holder.getDeclaredMethod("main");
        }
    }

    /** What main is called on. */
    private static Object receiver(Method main) throws ReflectiveOperationException {
        if (!TAKES_ANY_MAIN || Modifier.isStatic(main.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Returns whether this JVM is fit for another run. */
    private static boolean run(Callable<Class<?>> mainClass) throws Exception {
        status = 0;
        hasExited = false;
        lines = null;
        output = reopened(output, "gridjudge.out");
        errors = reopened(errors, "gridjudge.err");
        try (FileInputStream input = new FileInputStream("gridjudge.in")) {
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(standardStream(output));
            System.setErr(standardStream(errors));
            invoke(mainClass);
            return awaitThreads();
        }
    }

    /** On this very thread: starting one costs as much as a small input does. */
    private static void invoke(Callable<Class<?>> mainClass) throws Exception {
        try {
            Method main = entryPoint(mainClass.call());
            Object[] arguments = main.getParameterCount() == 0 ? null : new Object[] {new String[0]};
            main.invoke(receiver(main), arguments);
        } catch (InvocationTargetException failure) {
            fail(failure.getCause());
        } catch (Error failure) {
            fail(failure);
        }
        Thread.interrupted();
    }

    private static void fail(Throwable failure) {
        if (!hasExited) {
            status = 1;
            Thread own = Thread.currentThread();
            own.getUncaughtExceptionHandler().uncaughtException(own, failure);
        }
    }

    private static FileOutputStream reopened(FileOutputStream file, String name)
            throws IOException {
        return file != null && file.getFD().valid() ? file : new FileOutputStream(name, true);
    }

    /** Buffered and flushed as the JVM's own is, so that the same bytes are lost at the end. */
    private static PrintStream standardStream(OutputStream file) {
        return new PrintStream(new BufferedOutputStream(new UntilExit(file), 128), true);
    }

    /** Waits as the JVM would before it ends. Returns whether no other thread is left. */
    private static boolean awaitThreads() throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[Thread.activeCount() + 1];
            int count = Thread.enumerate(threads);
            Thread awaited = null;
            for (int index = 0; index < count; index++) {
                if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                    awaited = threads[index];
                }
            }
            if (awaited == null) {
                return count == 1;
            }
            boolean isLastWait = hasExited;
            awaited.join(EXIT_MILLISECONDS);
            if (isLastWait && awaited.isAlive()) {
                return false;
            }
        }
    }

    /**
     * Where each entry of a class file's constant pool starts, by its number from 1; and first, where
     * the pool ends. The layout is in section 4.4 of the JVM specification.
     */
    static int[] constants(ByteBuffer bytes) {
        int[] starts = new int[bytes.getChar(8)];
        int end = 10;
        for (int index = 1; index < starts.length; index++) {
            starts[index] = end;
            int tag = bytes.get(end);
            end += tag == 1 ? 3 + bytes.getChar(end + 1) : entryLength(tag);
            if (tag == 5 || tag == 6) {
                index++;
            }
        }
        starts[0] = end;
        return starts;
    }

    /** The class file, with System.exit, IO.readln and FileDescriptor's fields pointed here. */
    private static byte[] redirected(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int[] starts = constants(bytes);
        int count = starts.length;
        int end = starts[0];
        for (int start : starts) {
            if (start > 0 && start < end && (file[start] == 9 || file[start] == 10)) {
                String member = nameIn(bytes, starts, bytes.getChar(start + 1)) + "."
                        + nameIn(bytes, starts, bytes.getChar(start + 3));
                if (member.equals("java/lang/System.exit") || member.equals("java/lang/IO.readln")
                        || file[start] == 9 && member.startsWith("java/io/FileDescriptor.")) {
                    bytes.putChar(start + 1, (char) (count + 1));
                }
            }
        }
        bytes.putChar(8, (char) (count + 2));
        byte[] name = OWN_NAME.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(file.length + name.length + 6).put(file, 0, end)
                .put((byte) 1).putChar((char) name.length).put(name)
                .put((byte) 7).putChar((char) count)
                .put(file, end, file.length - end).array();
    }

    private static int entryLength(int tag) {
        switch (tag) {
            case 5: case 6:
                return 9;
            case 7: case 8: case 16: case 19: case 20:
                return 3;
            case 15:
                return 4;
            default:
                return 5;
        }
    }

    /** The name in a Class or a NameAndType entry. */
    private static String nameIn(ByteBuffer bytes, int[] starts, int entry) {
        int text = starts[bytes.getChar(starts[entry] + 1)];
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
    }

    static class Loader extends ClassLoader {
        Loader() {
            super(null);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(WarmHarness.class.getName())) {
                return WarmHarness.class;
            }
            // Kotlin's runtime is large and is not the solution's, so it stays loaded.
            if (name.startsWith("kotlin.")) {
                return library.loadClass(name);
            }
            byte[] file = classFile(name);
            return defineClass(name, file, 0, file.length);
        }

        byte[] classFile(String name) throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) {
                CLASSES.put(name, redirected(read(name)));
            }
            return CLASSES.get(name);
        }

        private static byte[] read(String name) throws ClassNotFoundException {
            try (InputStream file = library.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] part = new byte[8192];
                for (int length = file.read(part); length >= 0; length = file.read(part)) {
                    bytes.write(part, 0, length);
                }
                return bytes.toByteArray();
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }
    }

    /** Closing it leaves the file open for the next run. */
    private static final class UntilExit extends OutputStream {
        private final OutputStream file;

        UntilExit(OutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (!hasExited) {
                file.write(bytes, start, length);
            }
        }
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }
}
