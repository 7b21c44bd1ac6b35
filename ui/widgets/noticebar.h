#pragma once

#include <QSet>
#include <QWidget>

#include <functional>

namespace clgauge {

class TextLabel;

struct NoticeAction {
    QString text;
    std::function<void()> perform;
};

struct Notice {
    QString key; // A dismissed notice stays away until its key changes. One without a key cannot be dismissed.
    bool isTrouble = false;
    QString text;
    QList<NoticeAction> actions;
    std::function<void()> onDismissed;
};

// Banners above the pages. It shows the first two notices, so that the pages keep their room.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    // Tab leads from `previous` to its buttons.
    explicit NoticeBar(QWidget& previous);

    void setNotices(const QList<Notice>& notices);

private:
    void rebuild();
    void makeBanners(const QList<Notice>& notices);
    QWidget* makeBanner(const Notice& notice);

    QWidget& m_previous;
    QList<Notice> m_notices;
    QSet<QString> m_dismissed;
    QStringList m_shown;
    QList<TextLabel*> m_texts;
};

} // namespace clgauge
