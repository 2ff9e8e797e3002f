import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Map;

/** Runs the class that it is given, and prints a thread's stack once that has had a time on the processor. */
final class TernionWatch {
    private TernionWatch() {}

    public static void main(String[] words) throws ReflectiveOperationException {
        long nanoseconds = Long.parseLong(System.getenv("TERNION_STOP_AFTER")) * 2_000_000;
        Thread main = Thread.currentThread();
        long before = ManagementFactory.getThreadMXBean().getThreadCpuTime(main.getId());
        Thread watch = new Thread(() -> watch(main, before, nanoseconds));
        watch.setDaemon(true);
        watch.start();
        Method start = Class.forName(words[0]).getMethod("main", String[].class);
        start.setAccessible(true);
        start.invoke(null, (Object) new String[0]);
    }

    private static void watch(Thread main, long before, long nanoseconds) {
        while (true) {
            java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
            for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
                long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getKey().getId());
                if (!thread.getKey().isDaemon() && used - (thread.getKey() == main ? before : 0) > nanoseconds) {
                    stopAt(thread.getValue());
                }
            }
        }
    }

    private static void stopAt(StackTraceElement[] stack) {
        if (stack.length > 0) {
            System.err.println("ternion: stopped");
            for (StackTraceElement frame : stack) {
                System.err.println("\tat " + frame);
            }
            Runtime.getRuntime().halt(1);
        }
    }
}
