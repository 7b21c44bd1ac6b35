#include "core/report/machinewords.h"

#include "core/model/text.h"
#include "core/report/wording.h"

#include <QLocale>

namespace clgauge {

QString MachineWords::label(Excuse excuse)
{
    constexpr std::array names{"",
                               QT_TR_NOOP("card in use"),
                               QT_TR_NOOP("host busy"),
                               QT_TR_NOOP("memory full"),
                               QT_TR_NOOP("other size"),
                               QT_TR_NOOP("other shape"),
                               QT_TR_NOOP("heat"),
                               QT_TR_NOOP("battery"),
                               QT_TR_NOOP("other settings")};
    return tr(names.at(static_cast<std::size_t>(excuse)));
}

QString MachineWords::cause(Excuse excuse)
{
    constexpr std::array sentences{
        QT_TR_NOOP("The card's clock moved as much, which a driver can cause."),
        QT_TR_NOOP("Another program used the card."),
        QT_TR_NOOP("The host was busy with other work."),
        QT_TR_NOOP("Other programs held most of the card's memory."),
        QT_TR_NOOP("One run had to use a smaller size, for lack of memory or time."),
        QT_TR_NOOP("Another kernel shape won, perhaps by chance."),
        QT_TR_NOOP("The card's clock was lower in the run that began hotter."),
        QT_TR_NOOP("The card's clock was lower in the run on a battery."),
        QT_TR_NOOP("The card's clock moved, and so did a limit, offset or profile that the user sets.")};
    return tr(sentences.at(static_cast<std::size_t>(excuse)));
}

QString MachineWords::remark(const Judgement& judgement)
{
    if (judgement.excuse != Excuse::None)
        return cause(judgement.excuse) + u' ' + tr("That could explain the change.");
    return judgement.clockChange ? cause(Excuse::None) : QString();
}

QStringList MachineWords::findings(const Results& results, qsizetype run)
{
    // Tests whose clocks moved apart, or with other excuses, are no one finding.
    QMap<std::pair<bool, Excuse>, QList<Judgement>> withClock;
    QMap<Excuse, int> excused;
    for (const RowGroup& group : results.groups) {
        const Judgement& judgement = group.row->cells[run].judgement;
        if (judgement.clockChange)
            withClock[{*judgement.clockChange > 0, judgement.excuse}] << judgement;
        else if (judgement.excuse != Excuse::None)
            ++excused[judgement.excuse];
    }
    QStringList lines;
    for (const QList<Judgement>& judgements : std::as_const(withClock))
        lines << clockFinding(results, run, judgements);
    for (const auto& [excuse, count] : excused.asKeyValueRange())
        lines << cause(excuse) + u' ' + tr("That could explain %n test(s).", nullptr, count);
    return lines;
}

QString MachineWords::clockFinding(const Results& results, qsizetype run, const QList<Judgement>& judgements)
{
    QList<double> changes;
    for (const Judgement& judgement : judgements)
        changes << judgement.clockChange.value_or(0);
    const bool isSlower = changes.first() < 0;
    const QString ran = (isSlower ? tr("The card ran %1 slower") : tr("The card ran %1 faster"))
                            .arg(Wording::percent(medianOf(changes)));
    const int degrees = qAbs(qRound(results.runs[run].header.circumstances.startCelsius
                                    - results.runs.first().header.circumstances.startCelsius));
    const auto count = static_cast<int>(judgements.size());
    const auto explaining = [&](const QString& sentence) {
        return sentence + u' ' + tr("That explains %n test(s).", nullptr, count);
    };
    switch (judgements.first().excuse) {
    case Excuse::Heat:
        return explaining(
            (isSlower ? tr("%1, and was %2 °C hotter.") : tr("%1, and was %2 °C cooler.")).arg(ran).arg(degrees));
    case Excuse::Battery:
        return explaining(
            (isSlower ? tr("%1, on a battery.") : tr("%1 than before, when it was on a battery.")).arg(ran));
    case Excuse::Settings:
        return explaining(tr("%1, after a limit, offset or profile was moved.").arg(ran));
    default:
        return explaining(tr("%1, which a driver can cause.").arg(ran));
    }
}

QString MachineWords::neighbours(const QList<Neighbour>& programs, const DeviceDescription& device)
{
    const auto gibibytes = [](qint64 bytes) {
        const double amount = static_cast<double>(bytes) / (1 << 30);
        return QLocale().toString(amount, 'f', amount < 9.95 ? 1 : 0);
    };
    const auto wholePercent = [](double share) {
        return Wording::percent(std::clamp(std::round(share * 100), 1.0, 100.0) / 100);
    };
    constexpr qsizetype mostNamed = 4;
    QStringList clauses;
    for (const Neighbour& program : programs.mid(0, mostNamed)) {
        const QString name = program.name.isEmpty() ? tr("another program") : oneLine(program.name, 40);
        if (program.cardShare > 0)
            clauses << tr("%1 is using %2 of this card").arg(name, wholePercent(program.cardShare));
        if (program.cardBytes > 0) {
            clauses << tr("%1 holds %2 of this card's %3 GiB")
                           .arg(name, gibibytes(std::min(program.cardBytes, device.memoryBytes)),
                                gibibytes(device.memoryBytes));
        }
        if (program.hostShare > 0)
            clauses << tr("%1 is using %2 of the processor").arg(name, wholePercent(program.hostShare));
    }
    if (clauses.isEmpty())
        return {};
    const QString last = clauses.takeLast();
    return clauses.isEmpty() ? tr("%1.").arg(last) : tr("%1, and %2.").arg(clauses.join(tr(", ")), last);
}

} // namespace clgauge
