#include "core/report/codewords.h"

#include "core/model/text.h"

#include <QLocale>

namespace clgauge {

QString CodeWords::line(const CodeChange& change)
{
    QStringList steps;
    for (const auto& [fact, before, after] : change.steps.mid(0, 3))
        steps << QStringLiteral("%1 %2 → %3").arg(name(fact), QLocale().toString(before), amount(fact, after));
    if (!steps.isEmpty())
        return joined({oneLine(change.kernel, 40), steps.join(u", ")}, ": ");

    switch (change.kind) {
    case CodeChange::Kind::Same:
        return tr("same code");
    case CodeChange::Kind::SameIntermediate:
        return tr("same intermediate code");
    case CodeChange::Kind::Changed:
        return tr("code changed");
    case CodeChange::Kind::OtherShape:
        return tr("another kernel shape");
    case CodeChange::Kind::OtherSource:
    case CodeChange::Kind::Untold:
        break;
    }
    return {};
}

QString CodeWords::meaning(const CodeChange& change)
{
    switch (change.kind) {
    case CodeChange::Kind::Same:
        return tr("The machine code is the same, so any change comes from clocks or the runtime.");
    case CodeChange::Kind::SameIntermediate:
        return tr("The intermediate code is the same. The driver does not give out the machine code made from it.");
    case CodeChange::Kind::Changed:
        return tr("The driver made other code of the same source.");
    case CodeChange::Kind::OtherShape:
        return tr("The runs used different kernel shapes, so their code differs under any driver.");
    case CodeChange::Kind::OtherSource:
        return tr("The kernel's source or options differ between the runs, and so may its code.");
    case CodeChange::Kind::Untold:
        break;
    }
    return tr("Whether the code changed is not known. That takes two runs whose drivers give out their code, and "
              "build one source alike twice.");
}

namespace {

QStringList kernelNamesIn(const QList<CodeRecord>& records)
{
    constexpr qsizetype mostKernels = 16;
    QStringList names;
    for (const CodeRecord& record : records) {
        for (const KernelCode& kernel : record.kernels.mid(0, mostKernels))
            names << kernel.name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QList<QStringList> CodeWords::facts(const QList<CodeRecord>& records)
{
    const QStringList names = kernelNamesIn(records);
    QList<QStringList> rows;
    for (const QString& kernelName : names) {
        const auto addRow = [&](const QString& title, const std::function<QString(const KernelCode&, bool)>& textOf) {
            QStringList cells;
            for (const CodeRecord& record : records) {
                const auto kernel = std::ranges::find(record.kernels, kernelName, &KernelCode::name);
                cells << (kernel == record.kernels.end() ? QString() : textOf(*kernel, record.isSteady));
            }
            if (!cells.join(QString()).isEmpty())
                rows << QStringList{joined({names.size() > 1 ? oneLine(kernelName, 40) : QString(), title}, ": ")}
                            + cells;
        };
        for (const CodeFact fact : everyCodeFact) {
            addRow(name(fact), [fact](const KernelCode& kernel, bool) {
                const auto number = factOf(kernel, fact);
                return number ? amount(fact, *number) : QString();
            });
        }
        addRow(tr("hash"),
               [](const KernelCode& kernel, bool isSteady) { return isSteady ? oneLine(kernel.hash, 16) : QString(); });
    }
    return rows;
}

QString CodeWords::name(CodeFact fact)
{
    constexpr std::array names{QT_TR_NOOP("registers"),          QT_TR_NOOP("spills"),
                               QT_TR_NOOP("spill instructions"), QT_TR_NOOP("scalar registers"),
                               QT_TR_NOOP("local memory"),       QT_TR_NOOP("code size"),
                               QT_TR_NOOP("private memory")};
    return tr(names.at(static_cast<std::size_t>(fact)));
}

QString CodeWords::amount(CodeFact fact, qint64 number)
{
    QString text = QLocale().toString(number);
    if (fact == CodeFact::Registers || fact == CodeFact::ScalarRegisters || fact == CodeFact::SpillInstructions)
        return text;
    return number == 1 ? tr("1 byte") : tr("%1 bytes").arg(text);
}

} // namespace clgauge
