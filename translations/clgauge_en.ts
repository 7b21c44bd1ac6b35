<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>HistoryBuilder</name>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translation>
            <numerusform>%1: no clear change across %n driver.</numerusform>
            <numerusform>%1: no clear change across %n drivers.</numerusform>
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
    <name>Summary</name>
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
        <source>%n in one run only</source>
        <translation>
            <numerusform>%n in one run only</numerusform>
            <numerusform>%n in one run only</numerusform>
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
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n unchanged</numerusform>
            <numerusform>%n unchanged</numerusform>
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
        <source>%n more</source>
        <comment>differences</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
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
</context>
<context>
    <name>SweepText</name>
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
</context>
<context>
    <name>TestRows</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n passes</source>
        <translation>
            <numerusform>%n pass</numerusform>
            <numerusform>%n passes</numerusform>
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
</context>
<context>
    <name>clgauge::RunPage</name>
    <message numerus="yes">
        <source>%n test(s) ticked. Press Run; each result is checked before its time counts.</source>
        <translation>
            <numerusform>%n test ticked. Press Run; each result is checked before its time counts.</numerusform>
            <numerusform>%n tests ticked. Press Run; each result is checked before its time counts.</numerusform>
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
</context>
<context>
    <name>clgauge::SidebarModel</name>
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
</TS>
