// Spark's PCA. It runs in the JVM itself, where a request takes a tenth of the time that it does from Python.
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.feature.PCA;
import org.apache.spark.mllib.feature.PCAModel;
import org.apache.spark.mllib.linalg.Vector;
import org.apache.spark.mllib.linalg.Vectors;

public class Spark {
  static List<Vector> rows(JsonNode table, boolean isSparse) {
    List<Vector> rows = new ArrayList<>();
    for (JsonNode row : table) {
      double[] cells = new double[row.size()];
      for (int j = 0; j < cells.length; j++) cells[j] = row.get(j).asDouble(Double.NaN);
      rows.add(isSparse ? Vectors.dense(cells).toSparse() : Vectors.dense(cells));
    }
    return rows;
  }

  static List<double[]> scores(PCAModel model, List<Vector> rows) {
    return rows.stream().map(row -> model.transform(row).toArray()).toList();
  }

  static Map<String, Object> fit(JavaSparkContext spark, JsonNode request) {
    boolean isSparse = request.at("/options/sparse").asBoolean();
    List<Vector> data = rows(request.get("data"), isSparse);
    PCAModel model = new PCA(request.get("k").asInt()).fit(spark.parallelize(data, 1));
    List<double[]> axes = new ArrayList<>();
    for (var columns = model.pc().colIter(); columns.hasNext(); ) axes.add(columns.next().toArray());
    return Map.of(
        "components", axes,
        "varianceRatios", model.explainedVariance().toArray(),
        "scores", scores(model, data),
        "newScores", scores(model, rows(request.get("newData"), isSparse)));
  }

  public static void main(String[] arguments) throws Exception {
    var settings = new SparkConf().setMaster("local[1]").setAppName("pcacheck");
    settings.set("spark.ui.enabled", "false").set("spark.driver.host", "127.0.0.1");
    var spark = new JavaSparkContext(settings.set("spark.driver.bindAddress", "127.0.0.1"));
    spark.setLogLevel("OFF");
    Map<String, Object> description =
        Map.of("name", "spark", "version", spark.version(), "scoresCentered", false, "features", List.of("sparse"));

    var json = new ObjectMapper();
    var input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; ) {
      JsonNode request = json.readTree(line);
      Map<String, Object> reply = new HashMap<>(Map.of("id", request.get("id")));
      try {
        reply.putAll(request.get("op").asText().equals("hello") ? description : fit(spark, request));
      } catch (Exception error) {
        reply.put("error", error.toString());
      }
      System.out.println(json.writeValueAsString(reply));
    }
    System.exit(0);
  }
}
