<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message numerus="yes">
        <source>%n more change(s) not shown</source>
        <translation>
            <numerusform>%n more change not shown</numerusform>
            <numerusform>%n more changes not shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier driver(s) not shown</source>
        <translation>
            <numerusform>%n earlier driver not shown</numerusform>
            <numerusform>%n earlier drivers not shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) with no speeds to compare</source>
        <translation>
            <numerusform>%n test with no speeds to compare</numerusform>
            <numerusform>%n tests with no speeds to compare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message numerus="yes">
        <source>This clgauge does not measure %n of that run&apos;s tests.</source>
        <translation>
            <numerusform>This clgauge does not measure %n of that run&apos;s tests.</numerusform>
            <numerusform>This clgauge does not measure %n of that run&apos;s tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n run(s). Give --name for each of them or for none, and --highlight one of them.</source>
        <translation>
            <numerusform>The files hold %n run. Give --name for each of them or for none, and --highlight one of them.</numerusform>
            <numerusform>The files hold %n runs. Give --name for each of them or for none, and --highlight one of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%1 holds %n run(s), counted from 1, so there is no run %2.</source>
        <translation>
            <numerusform>%1 holds %n run, counted from 1, so there is no run %2.</numerusform>
            <numerusform>%1 holds %n runs, counted from 1, so there is no run %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message numerus="yes">
        <source>All %n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>All %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n more</source>
        <comment>differences</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level in %n shared test(s).</source>
        <translation>
            <numerusform>Level in %n shared test.</numerusform>
            <numerusform>Level in %n shared tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 (%4).</source>
        <translation>
            <numerusform>%2 leads in %1 of %n test, by up to %3 (%4).</numerusform>
            <numerusform>%2 leads in %1 of %n tests, by up to %3 (%4).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads in %n test(s), by up to %2 (%3).</source>
        <translation>
            <numerusform>%1 leads in %n test, by up to %2 (%3).</numerusform>
            <numerusform>%1 leads in %n tests, by up to %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n broken</numerusform>
            <numerusform>%n broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translation>
            <numerusform>%n slower</numerusform>
            <numerusform>%n slower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translation>
            <numerusform>%n faster</numerusform>
            <numerusform>%n faster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed</source>
        <translation>
            <numerusform>%n fixed</numerusform>
            <numerusform>%n fixed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unclear</source>
        <translation>
            <numerusform>%n unclear</numerusform>
            <numerusform>%n unclear</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a verdict</source>
        <translation>
            <numerusform>%n without a verdict</numerusform>
            <numerusform>%n without a verdict</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n unchanged</numerusform>
            <numerusform>%n unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not compared</source>
        <translation>
            <numerusform>%n not compared</numerusform>
            <numerusform>%n not compared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translation>
            <numerusform>%Ln wrong</numerusform>
            <numerusform>%Ln wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>broken: %Ln function(s)</source>
        <translation>
            <numerusform>broken: %Ln function</numerusform>
            <numerusform>broken: %Ln functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fixed: %Ln function(s)</source>
        <translation>
            <numerusform>fixed: %Ln function</numerusform>
            <numerusform>fixed: %Ln functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %Ln function(s) failed before.</source>
        <translation>
            <numerusform>The same %Ln function failed before.</numerusform>
            <numerusform>The same %Ln functions failed before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) without a clear change</source>
        <translation>
            <numerusform>%n test without a clear change</numerusform>
            <numerusform>%n tests without a clear change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of %n drivers clearly differs from the one before it.</source>
        <translation>
            <numerusform>None of %n drivers clearly differs from the one before it.</numerusform>
            <numerusform>None of %n drivers clearly differs from the one before it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>tests</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translation>
            <numerusform>%1: no clear change across %n driver.</numerusform>
            <numerusform>%1: no clear change across %n drivers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers, %1 to %2</source>
        <translation>
            <numerusform>%n driver, %1 to %2</numerusform>
            <numerusform>%n drivers, %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That could explain %n test(s).</source>
        <translation>
            <numerusform>That could explain %n test.</numerusform>
            <numerusform>That could explain %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That explains %n test(s).</source>
        <translation>
            <numerusform>That explains %n test.</numerusform>
            <numerusform>That explains %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) from %1.</source>
        <translation>
            <numerusform>%n result from %1.</numerusform>
            <numerusform>%n results from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The driver fails %Ln of %L1 built-in functions.</source>
        <translation>
            <numerusform>The driver fails %Ln of %L1 built-in functions.</numerusform>
            <numerusform>The driver fails %Ln of %L1 built-in functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured and checked</source>
        <translation>
            <numerusform>%n measured and checked</numerusform>
            <numerusform>%n measured and checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured</source>
        <translation>
            <numerusform>%n measured</numerusform>
            <numerusform>%n measured</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with faults in some built-in functions</source>
        <translation>
            <numerusform>%n with faults in some built-in functions</numerusform>
            <numerusform>%n with faults in some built-in functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported</source>
        <translation>
            <numerusform>%n unsupported</numerusform>
            <numerusform>%n unsupported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zero-copy</source>
        <translation>
            <numerusform>%n zero-copy</numerusform>
            <numerusform>%n zero-copy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translation>
            <numerusform>%n cancelled</numerusform>
            <numerusform>%n cancelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed: %1.</source>
        <translation>
            <numerusform>%n test failed: %1.</numerusform>
            <numerusform>%n tests failed: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) gave the right answer.</source>
        <translation>
            <numerusform>%n test gave the right answer.</numerusform>
            <numerusform>%n tests gave the right answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more test(s).</source>
        <translation>
            <numerusform>Not shown: %n more test.</numerusform>
            <numerusform>Not shown: %n more tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>points of a sweep</comment>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>ranges of a sweep</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runs, each against %1</source>
        <translation>
            <numerusform>%n run, against %1</numerusform>
            <numerusform>%n runs, each against %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passes</source>
        <translation>
            <numerusform>%n pass</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other kernel(s)</source>
        <translation>
            <numerusform>%1, and %n other kernel</numerusform>
            <numerusform>%1, and %n other kernels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s) in %1.</source>
        <translation>
            <numerusform>%Ln error in %1.</numerusform>
            <numerusform>%Ln errors in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) lost</source>
        <translation>
            <numerusform>%n extension lost</numerusform>
            <numerusform>%n extensions lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) gained</source>
        <translation>
            <numerusform>%n extension gained</numerusform>
            <numerusform>%n extensions gained</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).</source>
        <translation>
            <numerusform>%2 leads in %1 of %n test, by up to %3 over the runner-up (%4).</numerusform>
            <numerusform>%2 leads in %1 of %n tests, by up to %3 over the runner-up (%4).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>tests</comment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n devices compared</source>
        <translation>
            <numerusform>%n device compared</numerusform>
            <numerusform>%n devices compared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers</source>
        <translation>
            <numerusform>%n driver</numerusform>
            <numerusform>%n drivers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>lines</comment>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>runs</comment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 and %3 each lead in %1 of %n test(s).</source>
        <translation>
            <numerusform>%2 and %3 each lead in %1 of %n test.</numerusform>
            <numerusform>%2 and %3 each lead in %1 of %n tests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::NotesView</name>
    <message numerus="yes">
        <source>Show %n more</source>
        <comment>notes</comment>
        <translation>
            <numerusform>Show %n more</numerusform>
            <numerusform>Show %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::Notices</name>
    <message numerus="yes">
        <source>%n more problem(s) found.</source>
        <translation>
            <numerusform>%n more problem found.</numerusform>
            <numerusform>%n more problems found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That can leave verdicts unclear. Without an answer, the run begins within %n second(s).</source>
        <translation>
            <numerusform>That can leave verdicts unclear. Without an answer, the run begins within %n second.</numerusform>
            <numerusform>That can leave verdicts unclear. Without an answer, the run begins within %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::RunPage</name>
    <message numerus="yes">
        <source>%n test(s), about %1</source>
        <translation>
            <numerusform>%n test, about %1</numerusform>
            <numerusform>%n tests, about %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::ShareDialog</name>
    <message numerus="yes">
        <source>Saved %n run file(s) in %1.</source>
        <translation>
            <numerusform>Saved %n run file in %1.</numerusform>
            <numerusform>Saved %n run files in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n chart(s) and their figures in %1.</source>
        <translation>
            <numerusform>Saved %n chart and its figures in %1.</numerusform>
            <numerusform>Saved %n charts and their figures in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarActions</name>
    <message numerus="yes">
        <source>%n run(s) moved to the trash. Ctrl+Z undoes that.</source>
        <translation>
            <numerusform>%n run moved to the trash. Ctrl+Z undoes that.</numerusform>
            <numerusform>%n runs moved to the trash. Ctrl+Z undoes that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A folder for %n run(s)</source>
        <translation>
            <numerusform>A folder for %n run</numerusform>
            <numerusform>A folder for %n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) saved in %1.</source>
        <translation>
            <numerusform>%n run saved in %1.</numerusform>
            <numerusform>%n runs saved in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move the %n run(s) of %1 to the trash?</source>
        <translation>
            <numerusform>Move the %n run of %1 to the trash?</numerusform>
            <numerusform>Move the %n runs of %1 to the trash?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarModel</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
</TS>
