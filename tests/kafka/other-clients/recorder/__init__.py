"""Records what the assignors of librdkafka, Sarama and KafkaJS answer."""
