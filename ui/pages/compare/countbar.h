#pragma once

#include "core/report/counts.h"

#include <QWidget>

namespace clgauge {

class ChipButton;

// A comparison's counts. Pressing one shows its rows alone, and pressing it again shows all.
class CountBar : public QWidget
{
    Q_OBJECT

public:
    CountBar();

    // The filter stays if its count does.
    void setCounts(const QList<StandingCount>& counts);
    std::optional<Standing> filter() const { return m_filter; }
    void clearFilter() { m_filter.reset(); }

signals:
    void filterChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCounts();

    QList<StandingCount> m_counts;
    QList<ChipButton*> m_chips; // One for each standing.
    std::optional<Standing> m_filter;
};

} // namespace clgauge
