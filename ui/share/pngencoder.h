#pragma once

#include <QFutureWatcher>
#include <QImage>

namespace clgauge {

// Encodes the latest picture on another thread, since that may take seconds.
class PngEncoder : public QObject
{
    Q_OBJECT

public:
    PngEncoder();
    ~PngEncoder() override;

    // Drops the previous picture. A null image gives an empty PNG.
    void start(const QImage& image);
    bool isReady() const { return m_png.has_value(); }
    QByteArray png() const { return m_png.value_or(QByteArray()); }
    // Acts now, or else as soon as the PNG is there.
    void whenReady(const std::function<void()>& action);

private:
    QFutureWatcher<QByteArray> m_watcher;
    std::optional<QByteArray> m_png;
    QList<std::function<void()>> m_waiting;
};

} // namespace clgauge
