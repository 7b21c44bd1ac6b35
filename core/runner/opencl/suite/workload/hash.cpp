#include "core/runner/opencl/suite/shared/workload.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace clgauge::opencl {

namespace {

// A size is the number of passwords. An item is one iteration, which is one HMAC.
class Pbkdf2 : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 16 * mebibyte, {16, 32});
    }

    double work(const Shape&, Amount amount) const override { return iterations * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const std::vector<cl_uint> passwords = randomWords(16, 4 * 62);
        static const std::vector<cl_uint> keys = keysOf(passwords);
        const Program program = session.build("hash.cl", {shape});
        const QList<cl::Buffer> buffers = session.scratch({16 * amount.size, 32 * amount.size});
        fillPeriodic(session, buffers[0], 4 * amount.size, passwords);
        const Kernel kernel = session.kernel(program, "pbkdf2", {{amount.size}, {shape.groupSize}}, buffers[0],
                                             buffers[1], salt, iterations);
        return periodicJob(session, {kernel}, "keys", buffers[1], 8 * amount.size, keys);
    }

private:
    static constexpr cl_uint salt = 0x4E61436C;
    static constexpr cl_int iterations = 8;

    static QByteArray bytesOf(const cl_uint* words, qsizetype count)
    {
        QByteArray bytes(4 * count, 0);
        qToBigEndian<cl_uint>(words, count, bytes.data());
        return bytes;
    }

    static std::vector<cl_uint> keysOf(const std::vector<cl_uint>& passwords)
    {
        std::vector<cl_uint> keys(2 * passwords.size());
        for (std::size_t i = 0; i < passwords.size(); i += 4) {
            QByteArray message = bytesOf(std::array{salt, 1U}.data(), 2);
            for (int iteration = 0; iteration < iterations; ++iteration) {
                message =
                    QMessageAuthenticationCode::hash(message, bytesOf(&passwords[i], 4), QCryptographicHash::Sha256);
                for (int word = 0; word < 8; ++word)
                    keys[2 * i + word] ^= qFromBigEndian<cl_uint>(message.data() + 4 * word);
            }
        }
        return keys;
    }
};

} // namespace

void addPbkdf2(Suite& suite)
{
    suite.add<Pbkdf2>("workload.hash");
}

} // namespace clgauge::opencl
